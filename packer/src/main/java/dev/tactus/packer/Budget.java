package dev.tactus.packer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Fails the build when jars outgrow the size that is promised for them together. */
public final class Budget {
    private Budget() {}

    /** Takes the number of bytes to stay under, and then the jars. */
    public static void main(String... arguments) throws IOException {
        long limit = Long.parseLong(arguments[0]);
        long total = 0;
        List<String> sizes = new ArrayList<>();
        for (String name : List.of(arguments).subList(1, arguments.length)) {
            Path jar = Path.of(name);
            total += Files.size(jar);
            sizes.add(jar.getFileName() + " is " + Files.size(jar));
        }
        if (total >= limit) {
            throw new IllegalStateException("These jars ship inside games and must stay under " + limit
                    + " bytes together, but come to " + total + ": " + String.join(", ", sizes)
                    + ". A class costs some 400 bytes before it holds anything, so merge or remove one.");
        }
    }
}
