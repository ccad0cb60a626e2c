ksp {
    arg("tactus.reports", "lock")
}

tasks.processResources {
    exclude(listOf("html", "json", "mmd", "dot", "lock").map { "**/*Dispatcher.$it" })
}

application {
    mainClass = "dev.tactus.sample.GameKt"
}
