// What has changed among the members of a room, for a screen reader.

import type { Member, RoomView } from "../../model/room.ts";

export type News = Readonly<{ kind: "joined" | "left" | "ready" | "away" | "back" | "hosts"; member: Member }>;

export function newsBetween(before: RoomView, now: RoomView): News[] {
  function kindFor(member: Member): News["kind"] | null {
    const earlier = before.members.find(({ id }) => id === member.id);
    if (!earlier) return "joined";
    if (earlier.connected !== member.connected) return member.connected ? "back" : "away";
    if (member.id === now.host && now.host !== before.host) return "hosts";
    return member.ready && !earlier.ready ? "ready" : null;
  }
  const gone = before.members.filter(({ id }) => !now.members.some((member) => member.id === id));
  return [
    ...gone.map((member): News => ({ kind: "left", member })),
    ...now.members.flatMap((member) => {
      const kind = kindFor(member);
      return kind ? [{ kind, member }] : [];
    }),
  ];
}
