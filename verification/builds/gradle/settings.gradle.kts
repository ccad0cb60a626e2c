pluginManagement {
    repositories {
        mavenLocal()
    }
}

rootProject.name = "sample"
