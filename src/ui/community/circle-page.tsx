// One circle: an invitation for whoever has opened its link, and its members and link for those who have joined.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkQuery } from "../../modes/address-text.ts";
import { type Circle, Refused } from "../../net/api.ts";
import { readId } from "../../net/short-ids.ts";
import { nameText } from "../../words/player-name.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { LinkField } from "../parts/link-field.tsx";
import { NameForm } from "../parts/name-form.tsx";
import { Panel } from "../parts/panel.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import { Crowd } from "../versus/crowd.tsx";
import { FAMILY } from "./circles-page.tsx";
import { NamePortrait } from "./entries.tsx";
import { type Asking, Trouble, useAnswer } from "./use-server.tsx";

type Props = { circle: Circle; ask: Asking<Circle>["ask"] };
type Member = NonNullable<Circle["members"]>[number];

function Invitation({ circle, ask }: Props): JSX.Element {
  const { state, t } = useUi();
  function join(name: string): void {
    ask(async ({ rename, joinCircle }) => {
      if (name) await rename(name);
      return joinCircle(circle.id);
    });
  }
  return (
    <>
      <Crowd animals={FAMILY} />
      <p class="centred">{t("community.invited", { count: circle.size })}</p>
      <NameForm
        owner={circle.id}
        label={t("result.name")}
        initial={state.settings.name}
        fallback=""
        submit={t("community.join")}
        onName={join}
      />
    </>
  );
}

function Members({ circle, members, ask }: Props & { members: readonly Member[] }): JSX.Element {
  const { actions, t } = useUi();
  const [leaving, setLeaving] = useState<Member | null>(null);
  const link = actions.linkTo(linkQuery({ circle: circle.id }));

  function remove(member: Member): void {
    setLeaving(null);
    ask(async ({ api }) => {
      await api().removeMember(circle.id, member.id);
      if (!member.own) return api().circle(circle.id);
      actions.back();
      return circle;
    });
  }

  function row(member: Member): JSX.Element {
    const name = nameText(t, member.name);
    const action = member.own ? t("community.leave") : t("community.remove", { name });
    return (
      <li key={member.id} aria-current={member.own || undefined}>
        <NamePortrait name={member.name} own={member.own} />
        <bdi>{name}</bdi>
        {leaving === member && <Button onClick={() => remove(member)}>{action}</Button>}
        {(member.own || members[0].own) && (
          <Button
            icon={leaving === member ? "undo" : "close"}
            label={leaving === member ? t("community.cancel") : action}
            onClick={() => setLeaving(leaving === member ? null : member)}
          />
        )}
      </li>
    );
  }

  return (
    <>
      <div class="circle-link">
        <QrCode link={link} label={t("community.circleQr")} />
        <LinkField name={t("community.circleLink")} link={link} />
      </div>
      <h3>{t("community.members", { count: members.length })}</h3>
      <ul class="entries">{members.map(row)}</ul>
    </>
  );
}

/** `id` is as it came in a link. */
export function CirclePage({ id: typed }: { id: string }): JSX.Element {
  const { actions, t } = useUi();
  const id = readId(typed);
  const asking = useAnswer(({ api }) => (id ? api().circle(id) : Promise.reject(new Refused("notFound"))), typed);
  const { answer: circle, refusal, ask, again } = asking;
  const foot = circle?.members && (
    <Button look="primary" onClick={() => actions.open({ name: "leaderboards", circle: circle.id })}>
      {t("online.leaderboards")}
    </Button>
  );
  return (
    <Panel title={circle?.name ?? t("online.circles")} size="medium" class="circle" foot={foot}>
      {circle && !circle.members && <Invitation circle={circle} ask={ask} />}
      <Trouble refusal={refusal} onRetry={again} />
      {circle?.members && <Members circle={circle} members={circle.members} ask={ask} />}
    </Panel>
  );
}
