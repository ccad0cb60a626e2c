package asteroids

import dev.tactus.runtime.save.Saveable
import java.io.DataInput
import java.io.DataOutput
import kotlin.time.Duration
import kotlin.time.Duration.Companion.nanoseconds

/** What the rocks fall on. */
class Base(var shields: Int = 3, var survived: Duration = Duration.ZERO) : Saveable {
    override fun save(out: DataOutput) {
        out.writeInt(shields)
        out.writeLong(survived.inWholeNanoseconds)
    }

    override fun restore(input: DataInput) {
        shields = input.readInt()
        survived = input.readLong().nanoseconds
    }
}
