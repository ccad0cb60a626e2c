package dev.tactus.processor.model;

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
        member.traits().all().forEach(trait -> words.addAll(trait.timingCaptions()));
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
        member.traits().all().forEach(trait -> words.addAll(trait.gateCaptions()));
        return words;
    }

    public static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** {@code Double.toString} gives other digits on other JDKs. */
    public static String number(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }
}
