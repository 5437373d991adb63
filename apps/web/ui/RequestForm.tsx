import type { FormEvent, ReactNode } from "react";
import { useRefusalText } from "@/i18n/useRefusalText";
import type { RequestState } from "@/network/useRequest";
import { Button } from "./Button";
import { Notice } from "./Notice";
import { TaskProgress } from "./TaskProgress";

interface Props {
  request: RequestState;
  action: string;
  look?: "main" | "plain";
  onSubmit(): void;
  children?: ReactNode;
}

/** Fields, the reason why the server said no, and one button. What was typed stays. */
export function RequestForm({ request, action, look = "main", onSubmit, children }: Props): ReactNode {
  const refusalText = useRefusalText();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    // With its scripts not yet loaded, a form must not put a password in the address.
    <form method="post" onSubmit={submit} className="flex flex-col gap-3">
      {children}
      <Notice>{refusalText(request.refusal)}</Notice>
      <Button type="submit" look={look} aria-disabled={request.pending}>
        {action}
      </Button>
      {request.pending && <TaskProgress />}
    </form>
  );
}
