ksp {
    arg("tactus.reports", "lock")
}

application {
    mainClass = "dev.tactus.sample.GameKt"
}
