package kata.tank;

import kata.tank.BattleEvent.Destroyed;
import kata.tank.BattleEvent.Moved;
import kata.tank.BattleEvent.Spawned;

/** Anything on the battlefield that can be seen. */
abstract class TankObject {
    final Battlefield field;
    final int id;
    private Bounds bounds;
    private boolean destroyed;

    /** The name says what it looks like, as a CSS class does. */
    TankObject(Battlefield field, String name, Bounds bounds) {
        this.field = field;
        this.bounds = bounds;
        id = field.newId();
        field.bus().emit(new Spawned(id, name, bounds));
    }

    final Bounds bounds() {
        return bounds;
    }

    final boolean touches(TankObject other) {
        return bounds.overlaps(other.bounds);
    }

    final boolean isDestroyed() {
        return destroyed;
    }

    final void setPosition(Bounds position) {
        bounds = position;
        field.bus().emit(new Moved(id, position));
    }

    void destroy() {
        destroyed = true;
        field.bus().emit(new Destroyed(id));
    }
}
