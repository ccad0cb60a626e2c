package dev.tactus.processor.report;

import dev.tactus.processor.report.Diagram.Arrow;
import dev.tactus.processor.report.Diagram.Shape;
import java.util.List;

/** Spells a diagram as a Mermaid flowchart. */
final class Mermaid {
    private final StringBuilder out = new StringBuilder("flowchart TB\n");

    private Mermaid() {}

    static String write(Diagram diagram) {
        Mermaid mermaid = new Mermaid();
        mermaid.shapes(diagram.tops(), "  ");
        for (Arrow arrow : diagram.arrows()) {
            mermaid.arrow(arrow);
        }
        return mermaid.out.toString();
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
