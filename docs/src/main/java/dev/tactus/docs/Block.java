package dev.tactus.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;

/** A fenced block of a page, with the comments that stand between it and the one before. */
record Block(int line, String language, String code, List<Comment> comments) {
    enum Keyword {
        GIVEN,
        SHARED,
        CONTINUED,
        OPTIONS,
        EXCERPT,
        GENERATED,
        ERROR,
        OUTPUT
    }

    record Comment(int line, Keyword keyword, String argument) {}

    private static final Pattern COMMENT = Pattern.compile("(?s)<!--\\s*(\\w*)(.*?)-->");

    static List<Block> of(Page page, Consumer<Fault> faults) {
        List<Block> blocks = new ArrayList<>();
        List<Comment> comments = new ArrayList<>();
        for (Node node : page.nodes()) {
            if (node instanceof HtmlBlock html) {
                for (Matcher found = COMMENT.matcher(html.getLiteral()); found.find(); ) {
                    comment(Page.lineOf(node), found.group(1), found.group(2).strip(), faults)
                            .ifPresent(comments::add);
                }
            } else if (node instanceof HtmlInline html && html.getLiteral().startsWith("<!--")) {
                faults.accept(new Fault(Page.lineOf(node), "Start this comment on a line of its own."));
            } else if (node instanceof FencedCodeBlock fence && !fence.getInfo().isEmpty()) {
                blocks.add(new Block(
                        Page.lineOf(node),
                        fence.getInfo().toLowerCase(Locale.ROOT).split("\\W", 2)[0],
                        fence.getLiteral(),
                        List.copyOf(comments)));
                comments.clear();
            } else if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock) {
                faults.accept(new Fault(Page.lineOf(node), "Put this block in a fence that names its language."));
            }
        }
        comments.forEach(each -> faults.accept(new Fault(each.line(), "No block follows this comment.")));
        return blocks;
    }

    List<String> arguments(Keyword keyword) {
        return comments.stream()
                .filter(each -> each.keyword() == keyword)
                .map(Comment::argument)
                .toList();
    }

    boolean has(Keyword keyword) {
        return !arguments(keyword).isEmpty();
    }

    private static Optional<Comment> comment(int line, String word, String argument, Consumer<Fault> faults) {
        Optional<Keyword> keyword = Stream.of(Keyword.values())
                .filter(each -> each.name().equalsIgnoreCase(word))
                .findFirst();
        if (keyword.isEmpty()) {
            faults.accept(new Fault(line, "A comment cannot start with \"" + word + "\"."));
        }
        return keyword.map(each -> new Comment(line, each, argument));
    }
}
