plugins {
    kotlin("jvm")
    id("com.google.devtools.ksp")
    id("dev.tactus")
    application
}

dependencies {
    implementation(project(":rules"))
}

application {
    mainClass = "demo.GameKt"
}
