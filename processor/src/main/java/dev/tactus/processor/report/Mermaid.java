package dev.tactus.processor.report;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.report.Diagram.Arrow;
import dev.tactus.processor.report.Diagram.Shape;
import java.util.List;
import java.util.Optional;

/** Spells a diagram as a Mermaid flowchart. */
final class Mermaid {
    /** Mermaid's default {@code maxEdges} and {@code maxTextSize}, which a diagram cannot raise for itself. */
    private static final int MOST_ARROWS = 500;

    private static final int MOST_CHARACTERS = 50_000;
    private static final int MOST_ROOM = 1024;

    private final StringBuilder out = new StringBuilder("flowchart TB\n");

    private Mermaid() {}

    /** Folds the plan until Mermaid accepts it. With a room of 1 it is a few short nodes, so the search ends. */
    static String write(Plan plan, Diagram whole) {
        Optional<String> text = spell(whole);
        for (int room = MOST_ROOM; text.isEmpty(); room /= 2) {
            text = spell(FoldedDiagram.of(plan, room));
        }
        return text.get();
    }

    private static Optional<String> spell(Diagram diagram) {
        if (diagram.arrows().size() > MOST_ARROWS) {
            return Optional.empty();
        }
        Mermaid mermaid = new Mermaid();
        mermaid.shapes(diagram.tops(), "  ");
        diagram.arrows().forEach(mermaid::arrow);
        return mermaid.out.length() > MOST_CHARACTERS ? Optional.empty() : Optional.of(mermaid.out.toString());
    }

    private void shapes(List<Shape> shapes, String indent) {
        for (Shape shape : shapes) {
            out.append(indent);
            switch (shape.kind()) {
                case BOX -> {
                    out.append("subgraph ");
                    label(shape, "[\"", ", ", "\"]\n");
                    shapes(shape.children(), indent + "  ");
                    out.append(indent).append("end\n");
                }
                case SYSTEM -> label(shape, "(\"", "<br>", "\")\n");
                case EMPTY_PHASE -> label(shape, "[\"", "<br>", "\"]\n");
                case JUNCTION -> label(shape, "((\" ", "", "\"))\n");
            }
        }
    }

    private void label(Shape shape, String open, String separator, String close) {
        out.append('n').append(shape.number()).append(open);
        String before = "";
        for (String line : shape.label()) {
            out.append(before);
            escape(line);
            before = separator;
        }
        out.append(close);
    }

    /** Mermaid reads HTML, Markdown and mathematics in a label, so even {@code _} and {@code $} need a code. */
    private void escape(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > 0x7F || c == '.' || c == ' ' || Character.isLetterOrDigit(c)) {
                out.append(c);
            } else {
                out.append('#').append((int) c).append(';');
            }
        }
    }

    private void arrow(Arrow arrow) {
        out.append("  n").append(arrow.from().number());
        out.append(
                switch (arrow.meaning()) {
                    case NEXT -> " --> n";
                    case CONSTRAINT -> " -.-> n";
                    case BOTH -> " ==> n";
                });
        out.append(arrow.to().number()).append('\n');
    }
}
