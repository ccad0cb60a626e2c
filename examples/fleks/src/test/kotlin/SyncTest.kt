package asteroids

import com.github.quillraven.fleks.Fixed
import com.github.quillraven.fleks.IntervalSystem
import dev.tactus.runtime.save.SaveException
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class SyncTest {
    private val root = SavedGame()

    @Test
    fun `each frame goes the same way twice, and as in a game that is never saved`() {
        val unsaved = SavedGame()
        SavedGameDispatcher(unsaved).use { game -> repeat(45) { game.frame(0.125) } }
        SavedGameDispatcher(root).use { game ->
            repeat(45) { frame ->
                val before = game.save()
                // A restore changes which ids are reused next, so both runs begin with one.
                game.restore(before)
                game.frame(0.125)
                val after = game.save()
                game.restore(before)
                game.frame(0.125)
                assertEquals(emptyList(), game.differences(after), "frame $frame")
            }
        }
        assertEquals(0, root.base.shields)
        assertEquals(2, heights(root).size)
        assertEquals(heights(unsaved), heights(root))
    }

    private fun heights(game: SavedGame) =
        game.world.snapshot().values.map { (it.components.single() as Rock).height }.sorted()

    @Test
    fun `a system with a timer of Fleks is refused`() {
        root.world +=
            object : IntervalSystem(Fixed(0.1f), world = root.world) {
                override fun onTick() = Unit
            }
        SavedGameDispatcher(root).use { game ->
            assertContains(assertFailsWith<SaveException> { game.save() }.message.orEmpty(), "@FixedStep")
        }
    }
}
