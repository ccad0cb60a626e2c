package dev.tactus.ownloop

import com.google.common.truth.Truth.assertThat
import com.google.common.truth.Truth.assertWithMessage
import dev.tactus.runtime.Workers
import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.ValueSource

/** Random games match the own loop of Fleks bit for bit, whichever of their systems are listed. */
class OwnLoopTest {
    private val seeds = Integer.getInteger("ownloop.seeds", 60)

    @ParameterizedTest
    @ValueSource(ints = [1, 8])
    fun `every frame of every seed is the same`(threads: Int) {
        val pings = Workers.of(threads).use { workers -> (0 until seeds).sumOf { play(1000 * threads + it, workers) } }
        assertThat(pings).isGreaterThan(5 * seeds)
    }

    private fun play(seed: Int, workers: Workers): Int {
        val expected = RandomGame(seed, scheduled = false)
        val actual = RandomGame(seed, scheduled = true)
        return Listings.of(seed % 3, actual, workers).use { tactus ->
            (0 until 60).sumOf { frame ->
                listOf(expected, actual).forEach { it.log.clear() }
                expected.world.update(expected.betweenFrames())
                tactus.frame(actual.betweenFrames().toDouble())
                assertWithMessage("seed $seed, frame $frame")
                    .that(actual.log + actual.describe())
                    .isEqualTo(expected.log + expected.describe())
                actual.log.count { it.startsWith("ping") }
            }
        }
    }
}
