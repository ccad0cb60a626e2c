pluginManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.tactus") } }
        mavenCentral()
        gradlePluginPortal()
    }
}

dependencyResolutionManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.tactus") } }
        mavenCentral()
    }
}

rootProject.name = "demo"

include("rules", "game", "twin", "multiplatform")
