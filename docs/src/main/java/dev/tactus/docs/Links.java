package dev.tactus.docs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;

/** Follows the relative links and images of a page. */
final class Links {
    private Links() {}

    static List<Fault> check(Page page) {
        List<Fault> faults = new ArrayList<>();
        for (Node node : page.nodes()) {
            if (node instanceof Link link) {
                follow(page, link, link.getDestination()).ifPresent(faults::add);
            } else if (node instanceof Image image) {
                follow(page, image, image.getDestination()).ifPresent(faults::add);
            }
        }
        return faults;
    }

    private static Optional<Fault> follow(Page page, Node link, String destination) {
        if (destination.matches("[a-z]+:.*")) {
            return Optional.empty();
        }
        String[] parts = destination.split("#", 2);
        Path target = parts[0].isEmpty() ? page.path() : page.path().resolveSibling(parts[0]);
        if (!Files.exists(target)) {
            return Optional.of(new Fault(Page.lineOf(link), "There is no file " + parts[0] + "."));
        }
        if (parts.length == 2
                && !(parts[0].matches("|.*\\.md") && Page.read(target).anchors().contains(parts[1]))) {
            return Optional.of(new Fault(Page.lineOf(link), "There is no heading " + destination + "."));
        }
        return Optional.empty();
    }
}
