package dev.tactus.benchmarks.run;

import dev.tactus.benchmarks.suite.Sample;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** One run of a fresh JVM, which measures one contender or several. */
interface Fork {
    List<Sample> run() throws IOException, InterruptedException, RunnerException;
}
