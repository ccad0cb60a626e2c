plugins {
    application
}

repositories {
    mavenLocal()
}

dependencies {
    implementation("dev.tactus:tactus-runtime:0.1.0")
    annotationProcessor("dev.tactus:tactus-processor:0.1.0")
}

application {
    mainClass = "dev.tactus.sample.Game"
}
