plugins {
    kotlin("jvm") version "2.2.21"
    kotlin("kapt") version "2.2.21"
    id("dev.tactus") version "0.3.0"
    application
}

application {
    mainClass = "dev.tactus.sample.GameKt"
}
