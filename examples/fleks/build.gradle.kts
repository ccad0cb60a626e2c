plugins {
    kotlin("jvm") version "2.4.21"
    kotlin("plugin.serialization") version "2.4.21"
    id("com.google.devtools.ksp") version "2.3.14"
    id("dev.tactus") version "0.3.0"
    application
}

dependencies {
    implementation("dev.tactus:tactus-fleks")
    implementation("dev.tactus:tactus-kotlin")
    implementation("io.github.quillraven.fleks:Fleks-jvm:2.12")
    implementation("org.jetbrains.kotlinx:kotlinx-serialization-json:1.9.0")
    testImplementation(kotlin("test"))
}

application {
    mainClass = "asteroids.GameKt"
}
