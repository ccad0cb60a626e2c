pluginManagement {
    repositories {
        mavenCentral()
        gradlePluginPortal()
    }
    resolutionStrategy.eachPlugin {
        useModule("org.jetbrains.kotlin:kotlin-gradle-plugin:${requested.version}")
    }
}

dependencyResolutionManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.tactus") } }
        mavenCentral()
    }
}

rootProject.name = "twin"
