package kata.tank;

import kata.tank.BattleEvent.Turned;

/** Drives a whole cell at a time, and holds both the cell it leaves and the one it enters until it arrives. */
abstract class Tank extends Mover {
    private Cell from;
    private Cell to;
    private boolean loaded = true;

    Tank(Battlefield field, String name, Cell cell, Direction direction, int speed) {
        super(field, name, cell.bounds(), direction, speed);
        from = cell;
        to = cell;
        field.bus().emit(new Turned(id, direction));
    }

    abstract Side side();

    /** Takes this tank's turn in a tick. */
    abstract void run();

    /** Suffers a shell from the other side. */
    abstract void hit();

    final Cell cell() {
        return from;
    }

    final boolean holds(Cell cell) {
        return from.equals(cell) || to.equals(cell);
    }

    @Override
    final boolean isMoving() {
        return !from.equals(to);
    }

    @Override
    final void face(Direction way) {
        super.face(way);
        field.bus().emit(new Turned(id, way));
    }

    final boolean canSetOff() {
        return field.isFree(from.next(direction()));
    }

    final void setOff() {
        // Claim the cell before moving, or two tanks can enter it from opposite sides.
        if (canSetOff()) {
            to = from.next(direction());
        }
    }

    @Override
    final void afterStep() {
        if (bounds().equals(to.bounds())) {
            from = to;
        }
    }

    /** Says whether a shell left the barrel: a tank has only one in flight. */
    final boolean fire() {
        if (!loaded) {
            return false;
        }
        loaded = false;
        field.add(new Shell(this));
        return true;
    }

    final void reload() {
        loaded = true;
    }

    @Override
    final void destroy() {
        super.destroy();
        field.remove(this);
    }
}
