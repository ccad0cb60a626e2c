plugins {
    kotlin("jvm") version "2.2.21"
    kotlin("kapt") version "2.2.21"
    application
}

val tactusVersion = providers.gradleProperty("tactusVersion").get()

dependencies {
    implementation("dev.tactus:tactus-runtime:$tactusVersion")
    kapt("dev.tactus:tactus-processor:$tactusVersion")
}

tasks.named { it == "kaptKotlin" }.configureEach {
    inputs.files(configurations.compileClasspath).withNormalizer(ClasspathNormalizer::class)
}

application {
    mainClass = "dev.tactus.sample.GameKt"
}
