plugins {
    application
    id("dev.tactus") version "0.3.0"
}

repositories {
    mavenLocal()
}

application {
    mainClass = "dev.tactus.sample.Game"
}
