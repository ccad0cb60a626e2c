package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Says in a few words each when and how a member runs. */
public final class Captions {
    /** Nine digits show a change of a millionth, and hide the noise of a division. */
    private static final MathContext DIGITS = new MathContext(9);

    private Captions() {}

    /** Its clock, rate, queue and thread. Users keep these words in lock files, so they change only with the version. */
    public static List<String> timing(Member member) {
        List<String> words = new ArrayList<>();
        if (member.traits().pausable()) {
            words.add("pausable");
        }
        if (member.traits().timer() != null) {
            words.add(rate(member.traits().timer()));
        }
        if (member instanceof SystemMethod system) {
            if (system.queuedEvent() != null) {
                words.add("queues " + Wording.name(system.queuedEvent()));
            }
            if (system.mode() != SystemMethod.Mode.SERIAL) {
                words.add(word(system.mode()));
            }
        }
        return words;
    }

    /** Its timing, and then what can switch it off. */
    public static List<String> all(Member member) {
        List<String> words = timing(member);
        Gates gates = member.traits().gates();
        if (gates.toggle() != Gates.Toggle.NONE) {
            words.add("toggle " + word(gates.toggle()));
        }
        for (List<ClassName> states : gates.states()) {
            words.add("in "
                    + String.join(" or ", states.stream().map(Wording::name).toList()));
        }
        for (Gates.Condition condition : gates.conditions()) {
            words.add(
                    (condition.runsOn() ? "if " : "unless ") + condition.call().name());
        }
        return words;
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String rate(Timer timer) {
        if (timer instanceof Timer.FixedStep step) {
            return number(step.hz()) + " Hz" + (step.maxSteps() == 0 ? "" : " up to " + count(step.maxSteps(), "step"));
        }
        if (timer instanceof Timer.Seconds interval) {
            return every(number(interval.seconds()) + " s", interval.immediately());
        }
        Timer.Frames interval = (Timer.Frames) timer;
        return every(count(interval.frames(), "frame"), interval.immediately());
    }

    private static String every(String interval, boolean immediately) {
        return (immediately ? "at once and every " : "every ") + interval;
    }

    private static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** {@code Double.toString} gives other digits on other JDKs. */
    public static String number(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }
}
