plugins {
    kotlin("jvm")
    id("com.google.devtools.ksp")
    id("dev.tactus")
    application
}

tactus {
    reports = listOf("html", "lock")
}

application {
    mainClass = "dev.tactus.sample.GameKt"
}
