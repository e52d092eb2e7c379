// Calls the solution's method. The grader's driver.go gives the protocol.
// In a package of its own, the driver clashes with none of the solution's names.
package centicol;

import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

final class Driver {
    private static final int MARK = 0x1e;
    private static final PrintStream STDERR = System.err;

    // The arguments are the game, and the full name of the solution's class.
    public static void main(String[] args) {
        try {
            run(args[0].equals("centipede"), Class.forName(args[1]));
        } catch (ClassNotFoundException e) {
            STDERR.println("there is no class " + args[1]);
        } catch (NoSuchMethodException e) {
            STDERR.println("there is no " + e.getMessage());
        } catch (InvocationTargetException e) {
            e.getCause().printStackTrace(STDERR);
        } catch (Throwable e) {
            e.printStackTrace(STDERR);
        }
        // The solution's threads would keep the process alive. Once every answer
        // is written, the exit status makes no difference.
        Runtime.getRuntime().halt(1);
    }

    private static void run(boolean centipede, Class<?> solution) throws Exception {
        Method method = centipede
            ? find(solution, "simulate", String[].class, String[].class)
            : find(solution, "getWinningMove", int[].class, int.class);
        Object object = objectFor(solution, method);
        List<String> calls = Files.readAllLines(Paths.get("grader-calls"));
        FileOutputStream answers = new FileOutputStream("grader-answers");
        answers.write("ready\n".getBytes(StandardCharsets.UTF_8));
        for (String call : calls) {
            String[] fields = call.split(",");
            int number = Integer.parseInt(fields[0]);
            String[] items = Arrays.copyOfRange(fields, 1, fields.length);
            String answer = centipede
                ? frameLine((String[]) method.invoke(objectFor(solution, method), items, number))
                : line("value", method.invoke(object, cellsOf(items), number).toString());
            STDERR.write(MARK);
            STDERR.flush();
            answers.write(answer.getBytes(StandardCharsets.UTF_8));
        }
    }

    // Finds a method of the class or of a superclass, public or not.
    private static Method find(Class<?> solution, String name, Class<?> first, Class<?> result)
            throws NoSuchMethodException {
        Class<?>[] parameters = {first, int.class};
        for (Class<?> owner = solution; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getReturnType() == result
                        && Arrays.equals(method.getParameterTypes(), parameters)) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw new NoSuchMethodException("method " + name + " with the types wanted");
    }

    // Returns a new object to call the method on, or null if it is static.
    private static Object objectFor(Class<?> solution, Method method) throws Exception {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        for (Constructor<?> constructor : solution.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0) {
                constructor.setAccessible(true);
                return constructor.newInstance();
            }
        }
        throw new NoSuchMethodException("constructor without arguments, and the method is not static");
    }

    private static int[] cellsOf(String[] items) {
        int[] cells = new int[items.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = Integer.parseInt(items[i]);
        }
        return cells;
    }

    private static String frameLine(String[] frame) {
        if (frame == null) {
            return line("other", "null");
        }
        int nullRow = Arrays.asList(frame).indexOf(null);
        if (nullRow >= 0) {
            return line("other", "an array with null in row " + nullRow);
        }
        return line("value", frame);
    }

    private static String line(String word, String... texts) {
        StringBuilder line = new StringBuilder(word);
        for (String text : texts) {
            line.append(' ');
            for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
                line.append(Character.forDigit(b >> 4 & 0xf, 16));
                line.append(Character.forDigit(b & 0xf, 16));
            }
        }
        return line.append('\n').toString();
    }
}
