plugins {
    kotlin("jvm")
    id("com.google.devtools.ksp")
    id("dev.tactus")
}
