ksp {
    arg("tactus.lock", file("locks").path)
}

tasks.named { it == "kspKotlin" }.configureEach {
    inputs.files(fileTree("locks"))
}
