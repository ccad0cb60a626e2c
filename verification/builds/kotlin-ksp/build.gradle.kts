plugins {
    kotlin("jvm") version "2.4.21" apply false
    id("com.google.devtools.ksp") version "2.3.14" apply false
    id("dev.tactus") version "0.3.0" apply false
}
