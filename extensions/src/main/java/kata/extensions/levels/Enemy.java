package kata.extensions.levels;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import kata.tank.EnemyKind;
import kata.tank.Sprites;

/** The enemies that a level can call for. */
public enum Enemy {
    BASIC(EnemyKind.BASIC),
    FAST(new EnemyKind("fast", 6, 1, 200, 60)),
    POWER(new EnemyKind("power", 3, 1, 300, 15)),
    ARMOURED(new EnemyKind("armoured", 2, 4, 400, 60));

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers and a string.
    private final EnemyKind kind;

    Enemy(EnemyKind kind) {
        this.kind = kind;
    }

    /** The game's own sprites, and a colour for each kind that it lacks. */
    public static Sprites sprites() {
        var sprites = new Sprites();
        sprites.addTank(FAST.kind.look(), 0x6FE0E8, 0x1F8C99);
        sprites.addTank(POWER.kind.look(), 0xC792F5, 0x7641B0);
        sprites.addTank(ARMOURED.kind.look(), 0x9DB86A, 0x4D6130);
        return sprites;
    }

    static Optional<Enemy> named(String word) {
        String british = word.toLowerCase(Locale.ROOT).replace("armored", "armoured");
        return Stream.of(values()).filter(enemy -> enemy.word().equals(british)).findAny();
    }

    public EnemyKind kind() {
        return kind;
    }

    /** What a level file calls it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
