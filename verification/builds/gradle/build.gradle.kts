plugins {
    application
}

repositories {
    mavenLocal()
}

val tactusVersion = providers.gradleProperty("tactusVersion").get()

dependencies {
    implementation("dev.tactus:tactus-runtime:$tactusVersion")
    annotationProcessor("dev.tactus:tactus-processor:$tactusVersion")
}

// Without this, Gradle overlooks new or reordered systems in other modules.
tasks.withType<JavaCompile>().configureEach {
    inputs.files(Callable { classpath }).withNormalizer(ClasspathNormalizer::class)
}

application {
    mainClass = "dev.tactus.sample.Game"
}
