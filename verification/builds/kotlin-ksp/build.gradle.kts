plugins {
    kotlin("jvm") version "2.4.21" apply false
    id("com.google.devtools.ksp") version "2.3.14" apply false
}

val tactusVersion = providers.gradleProperty("tactusVersion").get()

subprojects {
    apply(plugin = "org.jetbrains.kotlin.jvm")
    apply(plugin = "com.google.devtools.ksp")
    apply(plugin = "application")

    dependencies {
        "implementation"("dev.tactus:tactus-runtime:$tactusVersion")
        "ksp"("dev.tactus:tactus-ksp:$tactusVersion")
    }
}
