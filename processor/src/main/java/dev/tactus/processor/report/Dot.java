package dev.tactus.processor.report;

import dev.tactus.processor.declare.Descriptions;
import dev.tactus.processor.report.Diagram.Arrow;
import dev.tactus.processor.report.Diagram.Kind;
import dev.tactus.processor.report.Diagram.Shape;
import java.util.List;

/** Spells a diagram in Graphviz's language. */
final class Dot {
    private static final String STYLES = """
              graph [compound=true, newrank=true, ranksep=0.3, fontname="Helvetica", fontsize=11, labeljust=l];
              graph [style="rounded,filled", color="#94a3b8", fillcolor="#64748b12"];
              node [shape=box, style="rounded,filled", color="#475569", fillcolor=white, height=0.3];
              node [fontname="Helvetica", fontsize=11];
              edge [color="#64748b", arrowsize=0.7];
            """;

    private final StringBuilder out = new StringBuilder();

    private Dot() {}

    static String write(String dispatcher, Diagram diagram) {
        Dot dot = new Dot();
        dot.out.append("digraph ");
        dot.quote(dispatcher);
        dot.out.append(" {\n").append(STYLES);
        dot.shapes(diagram.tops(), "  ");
        diagram.arrows().forEach(dot::arrow);
        return dot.out.append("}\n").toString();
    }

    private void shapes(List<Shape> shapes, String indent) {
        for (Shape shape : shapes) {
            if (shape.kind() == Kind.BOX) {
                out.append(indent + "subgraph cluster" + shape.number() + " { label=");
                quote(String.join(", ", shape.label()));
                out.append(";\n");
                shapes(shape.children(), indent + "  ");
                out.append(indent).append("}\n");
            } else {
                out.append(indent).append('n').append(shape.number());
                node(shape);
            }
        }
    }

    private void node(Shape shape) {
        if (shape.member() == null) {
            out.append(" [shape=point, height=0.08];\n");
            return;
        }
        out.append(" [label=");
        quote(String.join("\n", shape.label()));
        out.append(", tooltip=");
        String summary = Descriptions.summary(shape.member().site());
        quote(summary.isEmpty() ? shape.member().id() : summary);
        out.append(shape.kind() == Kind.EMPTY_PHASE ? ", style=\"rounded,dashed\"];\n" : "];\n");
    }

    /** An arrow can only join nodes, so that of a box starts at one inside it and is cut at the border. */
    private void arrow(Arrow arrow) {
        Shape tail = arrow.from();
        while (tail.kind() == Kind.BOX) {
            tail = tail.children().get(tail.children().size() - 1);
        }
        Shape head = arrow.to();
        while (head.kind() == Kind.BOX) {
            head = head.children().get(0);
        }
        out.append("  n").append(tail.number()).append(" -> n").append(head.number());
        out.append(
                switch (arrow.meaning()) {
                    case NEXT -> " [weight=10";
                    case CONSTRAINT -> " [color=\"#2563eb\", style=dashed";
                    case BOTH -> " [weight=10, color=\"#2563eb\", penwidth=2";
                });
        if (arrow.from().kind() == Kind.BOX) {
            out.append(", ltail=cluster").append(arrow.from().number());
        }
        if (arrow.to().kind() == Kind.BOX) {
            out.append(", lhead=cluster").append(arrow.to().number());
        }
        out.append("];\n");
    }

    /** Graphviz reads backslash escapes and HTML entities in a string. */
    private void quote(String text) {
        out.append('"')
                .append(text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;")
                        .replace("\n", "\\n"))
                .append('"');
    }
}
