import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.SignatureBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/**
 * {@code Sniff LIBRARY JAR...} fails if the jars use what is neither in them nor in that class library. Animal Sniffer's
 * Maven plugin takes only a published signature, and RoboVM has none.
 */
final class Sniff {
    public static void main(String[] args) throws IOException {
        List<File> files = Stream.of(args).map(File::new).toList();
        var signature = new ByteArrayOutputStream();
        var builder = new SignatureBuilder(signature, new PrintWriterLogger(System.err));
        builder.process(files.toArray(File[]::new));
        builder.close();

        var checker = new SignatureChecker(
                new ByteArrayInputStream(signature.toByteArray()), Set.of(), new PrintWriterLogger(System.err));
        checker.setSourcePath(List.of());
        for (File file : files.subList(1, files.size())) {
            checker.process(file);
        }
        System.exit(checker.isSignatureBroken() ? 1 : 0);
    }
}
