package dev.tactus.kotlin

import com.google.common.truth.Truth.assertThat
import com.sun.management.ThreadMXBean
import kotlinx.coroutines.Job
import kotlinx.coroutines.delay
import kotlinx.coroutines.withTimeout
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.Timeout
import org.junit.jupiter.api.assertThrows
import java.io.File
import java.lang.management.ManagementFactory
import java.lang.ref.WeakReference
import java.net.URLClassLoader
import java.nio.file.Path
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.seconds

@Timeout(60)
class CostTest {
    @Test
    fun `sleeping coroutines run no step and allocate nothing`() = playing {
        repeat(10_000) { playing.launch { delay(1.hours) } }
        frames(100)
        // A pass reads the budget's clock before each step.
        var steps = 0
        tasks.setBudget(1.seconds)
        tasks.readWallTime { steps++.toLong() }
        val threads = ManagementFactory.getThreadMXBean() as ThreadMXBean
        val allocated = List(5) {
            val before = threads.currentThreadAllocatedBytes
            frames(1000)
            threads.currentThreadAllocatedBytes - before
        }
        assertThat(allocated.min()).isEqualTo(0)
        assertThat(steps).isEqualTo(0)
        assertThat(tasks.activeCount()).isEqualTo(10_000)
    }

    @Test
    fun `an ended coroutine is not kept`() = playing {
        val jobs = listOf(
            WeakReference(tasks.launch { withTimeout(1.hours) { awaitFrame() } }),
            WeakReference(tasks.launch { game.await<Roots.Hit>() }),
            WeakReference(playing.launch { game.await<Roots.Hit> { false } }),
            WeakReference(playing.launch { delay(1.hours) }),
            WeakReference(tasks.launch { delay(1.hours) }),
        )
        frames()
        jobs.last().get()?.cancel()
        stage.hits.fire(Roots.Hit(1))
        leave()
        System.gc()
        assertThat(jobs.mapNotNull(WeakReference<Job>::get)).isEmpty()
        game.close()
    }

    class GameWithoutCoroutines : Runnable {
        override fun run() = playing {
            tasks.whileIn<Roots.Playing>().delay(0.5.seconds) { log("rang") }
            repeat(2) { game.frame(0.25f) }
            check(stage.log == listOf("rang"))
        }
    }

    @Test
    fun `a game that launches none runs without kotlinx coroutines`() {
        val path = System.getProperty("java.class.path").split(File.pathSeparator)
            .filterNot { "kotlinx-coroutines" in it || "profiler" in it }
        URLClassLoader(
            path.map {
                Path.of(it).toUri().toURL()
            }.toTypedArray(),
            ClassLoader.getPlatformClassLoader(),
        ).use {
            assertThrows<ClassNotFoundException> { it.loadClass(Job::class.java.name) }
            (it.loadClass(GameWithoutCoroutines::class.java.name).getConstructor().newInstance() as Runnable).run()
        }
    }
}
