/* Runs the real program, and ends its session in every way. GNOME's session manager is a mock. */

#include "config.h"

#include "ui/dialogs.h"

#include <signal.h>

#define MANAGER "org.gnome.SessionManager"
#define MANAGER_PATH "/org/gnome/SessionManager"
#define CLIENT MANAGER ".ClientPrivate"
#define CLIENT_PATH MANAGER_PATH "/Client1"

static const char interfaces[] =
    "<node><interface name='" MANAGER "'>"
    "  <method name='RegisterClient'><arg type='s'/><arg type='s'/>"
    "    <arg type='o' direction='out'/></method>"
    "  <method name='UnregisterClient'><arg type='o'/></method>"
    "  <method name='Inhibit'><arg type='s'/><arg type='u'/><arg type='s'/><arg type='u'/>"
    "    <arg type='u' direction='out'/></method>"
    "  <method name='Uninhibit'><arg type='u'/></method>"
    "</interface><interface name='" CLIENT "'>"
    "  <method name='EndSessionResponse'><arg type='b'/><arg type='s'/></method>"
    "</interface></node>";

static GDBusConnection *bus;
static guint32 inhibited;
static int n_responses;

static void
on_call (GDBusConnection *connection,
         const char *sender,
         const char *path,
         const char *interface,
         const char *method,
         GVariant *parameters,
         GDBusMethodInvocation *invocation,
         gpointer user_data)
{
  GVariant *reply = NULL;

  if (g_str_equal (method, "RegisterClient"))
    reply = g_variant_new ("(o)", CLIENT_PATH);
  if (g_str_equal (method, "Inhibit"))
    {
      g_variant_get_child (parameters, 3, "u", &inhibited);
      reply = g_variant_new ("(u)", 1);
    }
  if (g_str_equal (method, "Uninhibit"))
    inhibited = 0;
  n_responses += g_str_equal (method, "EndSessionResponse");
  g_dbus_method_invocation_return_value (invocation, reply);
}

static void
start_manager (void)
{
  static const GDBusInterfaceVTable table = { on_call };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (interfaces, NULL);

  bus = g_application_get_dbus_connection (G_APPLICATION (the_application ()));
  g_dbus_connection_register_object (bus, MANAGER_PATH, node->interfaces[0], &table, NULL, NULL,
                                     NULL);
  g_dbus_connection_register_object (bus, CLIENT_PATH, node->interfaces[1], &table, NULL, NULL,
                                     NULL);
  g_bus_own_name_on_connection (bus, MANAGER, G_BUS_NAME_OWNER_FLAGS_NONE, NULL, NULL, NULL, NULL);
}

static void
tell_client (const char *signal)
{
  int awaited = n_responses + 1;

  g_dbus_connection_emit_signal (bus, NULL, CLIENT_PATH, CLIENT, signal, g_variant_new ("(u)", 0),
                                 NULL);
  wait_until (n_responses == awaited);
}

static gboolean
has_output (const char *command_line)
{
  g_autofree char *output = run_tool (command_line);

  return output[0] != '\0';
}

static gboolean
has_draft (void)
{
  return has_output ("sh -c 'find ~ -name board.chequer 2>/dev/null; :'");
}

/* Returns as soon as the program has made an edit, well before it would write a draft. */
static GSubprocess *
start_and_edit (void)
{
  GSubprocess *program = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("CHEQUER"),
                                           write_file ("porch.txt", "AB\nBA\n"), NULL);

  inhibited = 0;
  wait_until (has_output ("sh -c 'xdotool getactivewindow getwindowname 2>&1 | grep porch; :'"));
  g_assert_true (has_output ("sh -c 'xdotool search --class ^" APP_ID "$; :'"));
  g_assert_cmpuint (inhibited, ==, 0);
  g_free (run_tool ("xdotool key c"));
  wait_until (inhibited == GTK_APPLICATION_INHIBIT_LOGOUT);
  return program;
}

static void
assert_recovers (GSubprocess *program)
{
  wait_until (g_subprocess_get_identifier (program) == NULL);
  g_assert_true (file_is (scratch_path ("porch.txt"), "AB\nBA\n"));

  g_application_activate (G_APPLICATION (the_application ()));
  adopt_window (gtk_application_get_windows (the_application ())->data);
  wait_until (board_is ("CB/BA") && is_modified () && window_says ("recovered"));
  press ("ctrl+s");
  wait_until (file_is (scratch_path ("porch.txt"), "CB\nBA\n") && !has_draft ());
  driver_close_windows ();
}

static void
test_signals (void)
{
  static const int signals[] = { SIGTERM, SIGHUP };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      g_autoptr (GSubprocess) program = NULL;

      signal (signals[i], SIG_DFL); /* the program would inherit that it is ignored */
      program = start_and_edit ();
      g_subprocess_send_signal (program, signals[i]);
      assert_recovers (program);
    }
}

/* Whoever asks may kill the program as soon as it has answered. */
static void
test_query (void)
{
  g_autoptr (GSubprocess) program = start_and_edit ();

  tell_client ("QueryEndSession");
  g_subprocess_force_exit (program);
  assert_recovers (program);
}

static void
test_inhibit_and_end (void)
{
  g_autoptr (GSubprocess) program = start_and_edit ();

  g_free (run_tool ("xdotool key ctrl+z"));
  wait_until (inhibited == 0);
  g_free (run_tool ("xdotool key ctrl+shift+z"));
  wait_until (inhibited != 0);

  tell_client ("EndSession");
  assert_recovers (program);
}

static void
test_crash (void)
{
  g_autoptr (GSubprocess) program = start_and_edit ();

  wait_until (has_draft ());
  g_subprocess_force_exit (program);
  assert_recovers (program);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  start_manager ();
  driver_add ("/session/signals", test_signals);
  driver_add ("/session/query", test_query);
  driver_add ("/session/inhibit-and-end", test_inhibit_and_end);
  driver_add ("/session/crash", test_crash);
  return g_test_run ();
}
