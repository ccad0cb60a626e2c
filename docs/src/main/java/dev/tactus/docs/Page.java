package dev.tactus.docs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown file, as its nodes in reading order. */
record Page(Path path, List<Node> nodes) {
    private static final Parser PARSER = Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();

    static Page read(Path path) {
        return new Page(path, within(PARSER.parse(textOf(path))).toList());
    }

    static String textOf(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static int lineOf(Node node) {
        return node.getSourceSpans().get(0).getLineIndex() + 1;
    }

    /** The names that GitHub gives the headings. */
    List<String> anchors() {
        IdGenerator ids = IdGenerator.builder().build();
        List<String> anchors = new ArrayList<>();
        for (Node node : nodes) {
            if (node instanceof Heading) {
                anchors.add(ids.generateId(
                        String.join("", within(node).map(Page::words).toList())));
            }
        }
        return anchors;
    }

    private static String words(Node node) {
        return node instanceof Text text ? text.getLiteral() : node instanceof Code code ? code.getLiteral() : "";
    }

    private static Stream<Node> within(Node parent) {
        return Stream.iterate(parent.getFirstChild(), child -> child != null, Node::getNext)
                .flatMap(child -> Stream.concat(Stream.of(child), within(child)));
    }
}
