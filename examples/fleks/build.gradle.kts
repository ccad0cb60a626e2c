plugins {
    kotlin("jvm") version "2.4.21"
    id("com.google.devtools.ksp") version "2.3.14"
    id("dev.tactus") version "0.3.0"
    application
}

dependencies {
    implementation("dev.tactus:tactus-fleks")
    implementation("io.github.quillraven.fleks:Fleks-jvm:2.12")
}

application {
    mainClass = "asteroids.GameKt"
}
