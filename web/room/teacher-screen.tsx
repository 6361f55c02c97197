import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RoomRequest } from "../../game/api/rooms.ts";
import { wake } from "../state/api.ts";
import { go, type ScreenProps } from "../state/router.ts";
import { wholeApi } from "../state/whole-api.ts";
import { RecentList } from "../together/recent-list.tsx";
import { Form } from "../ui/form.tsx";
import { useTask } from "../ui/task.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.tsx";
import { SettingsFields } from "./controls.tsx";
import { ProjectorView } from "./projector-view.tsx";
import { words } from "./words.ts";

export default function TeacherScreen({ args: [id] }: ScreenProps): JSX.Element {
  return id ? <Room id={id} /> : <Rooms />;
}

function Room({ id }: { id: string }): JSX.Element {
  const { value, setValue, placeholder } = useLoaded(() => wholeApi().getClass(id));
  if (value) return <ProjectorView room={value} onChange={setValue} />;
  return (
    <>
      <Title>{words.room}</Title>
      {placeholder}
    </>
  );
}

/** A new room, and the way back to the earlier ones. */
function Rooms(): JSX.Element {
  const task = useTask();
  useEffect(() => wake("challenge"), []);
  async function open(request: RoomRequest): Promise<void> {
    go(`room/${(await wholeApi().createRoom(request)).id}`);
  }
  return (
    <>
      <Title>{words.room}</Title>
      <div class="columns">
        <Form task={task} action={words.open} onSubmit={open}>
          <p>{words.intro}</p>
          <SettingsFields />
        </Form>
        <RecentList
          load={async () => (await wholeApi().listRooms()).made}
          row={({ id, title, closed, rounds, createdAt }) => ({
            path: `room/${id}`,
            title: title ?? words.room,
            status: words.states[closed ? "closed" : "open"],
            rules: words.rounds(rounds),
            at: createdAt,
          })}
        />
      </div>
    </>
  );
}
