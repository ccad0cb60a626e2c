package disks

import dev.tactus.Phase
import dev.tactus.phases.PostUpdate
import java.io.IOException

@Phase(PostUpdate::class)
@Throws(IOException::class)
fun store(): Unit = throw IOException("compiled")
