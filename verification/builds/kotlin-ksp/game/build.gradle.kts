dependencies {
    implementation(project(":rules"))
}

// Without this, Gradle overlooks new or reordered systems in other modules.
tasks.named { it == "kspKotlin" }.configureEach {
    inputs.files(configurations.compileClasspath).withNormalizer(ClasspathNormalizer::class)
}

application {
    mainClass = "demo.GameKt"
}
