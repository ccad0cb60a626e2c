plugins {
    kotlin("multiplatform")
    id("com.google.devtools.ksp")
    id("dev.tactus")
}

kotlin {
    jvm {
        mainRun { mainClass = "demo.GameKt" }
    }
    sourceSets.jvmMain.dependencies {
        implementation(project(":rules"))
    }
}
