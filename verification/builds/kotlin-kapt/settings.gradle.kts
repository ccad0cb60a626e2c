pluginManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.tactus") } }
        mavenCentral()
        gradlePluginPortal()
    }
    resolutionStrategy.eachPlugin {
        if (requested.id.namespace == "org.jetbrains.kotlin") {
            useModule("org.jetbrains.kotlin:kotlin-gradle-plugin:${requested.version}")
        }
    }
}

dependencyResolutionManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.tactus") } }
        mavenCentral()
    }
}

rootProject.name = "twin"
