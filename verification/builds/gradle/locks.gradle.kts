tasks.named<JavaCompile>("compileJava") {
    inputs.files(fileTree("locks"))
    options.compilerArgs.add("-Atactus.lock=${file("locks")}")
}
