package forgotten

import dev.tactus.*
import dev.tactus.phases.Update

@Schedule(saveable = true) class Game {
    private var level = 0
// ! [tactus:unsaveable] Game.level holds state, but Game is not Saveable, so a restored game would go another way. Make Game implement Saveable, mark the property @Transient to leave it out, or add Game::class to the unsaved list of @Schedule.
}

private var wave = 0
// ! [tactus:unsaveable] wave holds state, but a file cannot be saved, so a restored game would go another way. Keep the state in a class that implements Saveable, mark the property @Transient to leave it out, or add Int::class to the unsaved list of @Schedule.
@Phase(Update::class) fun nextWave() { wave++ }

class Spawner {
    companion object { var spawned = 0 }
// ! [tactus:unsaveable] Spawner.Companion.spawned holds state, but Spawner.Companion is not Saveable, so a restored game would go another way. Make Spawner.Companion implement Saveable, mark the property @Transient to leave it out, or add Spawner.Companion::class to the unsaved list of @Schedule.
    @Phase(Update::class) fun spawn() { spawned++ }
}

class Looter {
    companion object { private val found = mutableListOf<Int>() }
// ! [tactus:unsaveable] Looter.found holds state, but Looter.Companion is not Saveable, so a restored game would go another way. Make Looter.Companion implement Saveable, mark the property @Transient to leave it out, or add Looter.Companion::class to the unsaved list of @Schedule.
    @Phase(Update::class) fun loot() { found += 1 }
}

object Score {
    val history = mutableListOf<Int>()
// ! [tactus:unsaveable] Score.history holds state, but Score is not Saveable, so a restored game would go another way. Make Score implement Saveable, mark the property @Transient to leave it out, or add Score::class to the unsaved list of @Schedule.
    @Phase(Update::class) fun note() { history += 1 }
}

class Dice(private val random: java.util.Random = java.util.Random(1)) {
// ! [tactus:unsaveable] Dice.random holds state, but Dice is not Saveable, so a restored game would go another way. Make Dice implement Saveable, mark the property @Transient to leave it out, or add Dice::class to the unsaved list of @Schedule.
    @Phase(Update::class) fun roll() { random.nextInt() }
}

object Gate {
    var asked = 0
// ! [tactus:unsaveable] Gate.asked holds state, but Gate is not Saveable, so a restored game would go another way. Make Gate implement Saveable, mark the property @Transient to leave it out, or add Gate::class to the unsaved list of @Schedule.
    @JvmStatic fun isOpen() = asked++ % 2 == 0
}

@RunIf(Gate::class) fun pass() {}
