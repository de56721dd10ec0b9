use super::module;

const TEXT: &str = r#"define void @k() !size !1 { ret void }
!list = !{!0, !1}
!\23odd = !{}
!list = !{!2}
!0 = !{ptr @k, i8 -1, !"name", null, !1}
!1 = !{i32 4, i128 5}
!2 = !{!"a", i32 1, !"b\0A"}
"#;

#[test]
fn reads_each_kind_of_operand() {
    let module = module(TEXT);
    let mut list = module.named("list");
    assert_eq!(list.remaining(), 3);
    let mut node = list.descend().unwrap();
    assert_eq!(node.function().unwrap(), module.functions.keys().next());
    assert_eq!(node.integer().unwrap(), Some(255));
    assert_eq!(node.string().unwrap(), Some("name"));
    assert_eq!(node.string().unwrap(), Some(""));
    let mut inner = node.descend().unwrap();
    assert_eq!((inner.integer().unwrap(), inner.integer().unwrap()), (Some(4), Some(5)));
    assert!(node.at_end());
    assert_eq!(list.descend().unwrap().function().unwrap(), None);
    assert_eq!(list.descend().unwrap().strings(), ["a", "", "b\n"]);
}

#[test]
fn lists_are_quiet_and_nodes_strict() {
    let module = module(TEXT);
    assert!(module.named("#odd").is_present());
    let mut absent = module.named("absent");
    assert!(!absent.is_present() && absent.at_end());
    assert!(absent.clone().strict().descend().is_err());
    let mut node = absent.descend().unwrap();
    assert_eq!(node.clone().quiet().integer().unwrap(), None);
    let message = node.integer().unwrap_err().message;
    assert_eq!(
        message,
        "metadata `!absent`, node 0, operand 0: expected an integer, but there is no such node"
    );
}

#[test]
fn errors_name_the_list_the_node_and_the_operand() {
    let module = module(TEXT);
    let mut list = module.named("list");
    assert!(!list.descend().unwrap().descend().unwrap().is_present());
    list.descend().unwrap();
    assert_eq!(
        list.descend().unwrap().quiet().integer().unwrap_err().to_string(),
        r#"metadata `!list`, node 2, operand 0: expected an integer (IR line 7, column 1: !2 = !{!"a", i32 1, !"b\0A"})"#
    );
}

#[test]
fn attachments() {
    let module = module(TEXT);
    let kernel = module.functions.values().next().unwrap();
    assert!(!module.attachment(kernel, "other").is_present());
    let mut size = module.attachment(kernel, "size");
    assert_eq!(size.strings().len(), 2);
    let message = size.string().unwrap_err().message;
    assert_eq!(message, "metadata `!size`, operand 2: expected a string, but the node ends");
}
