package kata.tank;

/** Anything on the battlefield that can be seen. */
abstract class TankObject {
    final Battlefield field;
    private final Element element;
    private Bounds bounds;
    private boolean destroyed;

    /** The name says what it looks like, as a CSS class does. */
    TankObject(Battlefield field, String name, Bounds bounds) {
        this.field = field;
        this.bounds = bounds;
        element = field.dom().create(name, bounds);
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
        element.setPosition(position);
    }

    final void showFrame(int frame) {
        field.dom().showFrame(element, frame);
    }

    void destroy() {
        destroyed = true;
        field.dom().remove(element);
    }
}
