plugins {
    kotlin("jvm") version "2.4.21"
    id("com.google.devtools.ksp") version "2.3.14"
    application
}

val tactusVersion = providers.gradleProperty("tactusVersion").getOrElse("0.3.0")

dependencies {
    implementation("dev.tactus:tactus-runtime:$tactusVersion")
    ksp("dev.tactus:tactus-ksp:$tactusVersion")

    implementation("dev.tactus:tactus-fleks:$tactusVersion")
    implementation("io.github.quillraven.fleks:Fleks-jvm:2.12")
}

application {
    mainClass = "asteroids.GameKt"
}
