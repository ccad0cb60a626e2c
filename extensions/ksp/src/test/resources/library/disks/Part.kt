@file:JvmName("Tapes")
@file:JvmMultifileClass

package disks

import dev.tactus.Phase
import dev.tactus.phases.PostUpdate

@Phase(PostUpdate::class)
fun rewind() = println("in a part")
