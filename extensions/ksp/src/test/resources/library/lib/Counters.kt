package lib

class Spawning {
    companion object {
        const val LIMIT = 3
        var spawned = 0
        @Transient var drawn = 0
    }

    fun update() { spawned++ }
}

object Looting {
    val found = mutableListOf<Int>()

    fun update() { found += 1 }
}
