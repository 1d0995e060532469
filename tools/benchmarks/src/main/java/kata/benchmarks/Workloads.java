package kata.benchmarks;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.LongSupplier;

/** Loads a workload together with one step. Steps use the same class names, so each needs a class loader of its own. */
final class Workloads {
    private Workloads() {}

    static LongSupplier load(String step, String name, int size) throws ReflectiveOperationException {
        URL classes = requireNonNull(Workloads.class.getResource("/META-INF/step-" + step + "/"), "no step " + step);
        ClassLoader loader = new URLClassLoader(new URL[] {classes}, ClassLoader.getPlatformClassLoader());
        return loader.loadClass("kata.workloads." + name)
                .asSubclass(LongSupplier.class)
                .getConstructor(int.class)
                .newInstance(size);
    }
}
