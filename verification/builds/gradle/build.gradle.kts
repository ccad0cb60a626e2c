plugins {
    application
}

repositories {
    mavenLocal()
}

val tactus = providers.gradleProperty("tactus").get()

dependencies {
    implementation("dev.tactus:tactus-runtime:$tactus")
    annotationProcessor("dev.tactus:tactus-processor:$tactus")
}

application {
    mainClass = "dev.tactus.sample.Game"
}
